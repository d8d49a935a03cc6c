// Package cli is what the console's command and an exported game share:
// parsing the command line, reporting errors, and the exit status.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"

	"github.com/alecthomas/kong"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
)

// The exit statuses.
const (
	exitFailure = 1
	exitUsage   = 2
	// exitSignal has the signal's number added to it, as a shell would.
	exitSignal = 128
)

// Env is what a verb's Run method is given.
type Env struct {
	Stdout, Stderr io.Writer
	// Window runs an App until it quits.
	Window func(device.App) error
}

// Report writes errors and warnings to standard error.
func (e *Env) Report(err error) { _, _ = io.WriteString(e.Stderr, source.Report(err)) }

// Printf writes a line to standard output, with any control characters made visible.
func (e *Env) Printf(format string, args ...any) {
	_, _ = fmt.Fprintln(e.Stdout, source.Printable(fmt.Sprintf(format, args...)))
}

// Notef is Printf to standard error.
func (e *Env) Notef(format string, args ...any) {
	_, _ = fmt.Fprintln(e.Stderr, source.Printable(fmt.Sprintf(format, args...)))
}

// ErrReported ends the command with status 1, for an error that it has already reported.
var ErrReported = errors.New("the error has been reported")

// Interrupted is the number of a signal that cut the command short.
type Interrupted int

func (Interrupted) Error() string { return "interrupted" }

type usageError struct{ error }

// Usagef is an error in the command line, which ends the command with status 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main parses the process's arguments into grammar, runs the chosen verb, and
// gives the exit status.
func Main(name string, grammar any, env *Env, options ...kong.Option) int {
	options = append([]kong.Option{
		kong.Name(name), kong.Writers(env.Stdout, env.Stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(false),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decimal)), kong.KindMapper(reflect.Int32, kong.MapperFunc(decimal)),
	}, options...)
	parser := kong.Must(grammar, options...)
	context, err := parser.Parse(os.Args[1:])
	if err != nil {
		env.Notef("%s: %s", name, explain(parser.Model, os.Args[1:], err))
		return exitUsage
	}
	err = context.Run(env)
	if usage, ok := errors.AsType[usageError](err); ok {
		env.Notef("%s: %v", name, usage)
		return exitUsage
	}
	if signal, ok := errors.AsType[Interrupted](err); ok {
		return exitSignal + int(signal)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		env.Report(err)
	}
	return exitFailure
}
