// Package cputime measures the processor time of this process, for benchmarks that other work must not disturb.
package cputime
