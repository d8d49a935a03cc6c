// Package e2e tests the real programs in real windows. Package rig drives
// them, and package exports tests the exported games.
package e2e
