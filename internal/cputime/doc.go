// Package cputime measures the processor time of this process, for timings that other work must not disturb.
package cputime
