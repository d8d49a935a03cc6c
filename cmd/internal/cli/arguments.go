package cli

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/fc/fc/internal/spell"
)

// decimal reads a whole number. Kong's own reader takes 010 for eight, and -5 for a flag.
func decimal(context *kong.DecodeContext, target reflect.Value) error {
	token := context.Scan.Pop()
	if token.IsEOL() {
		return errors.New("a number must follow")
	}
	n, err := strconv.ParseInt(token.String(), 10, 32)
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%s is too large a number", token)
	} else if err != nil {
		return fmt.Errorf("'%s' is not a whole number", token)
	}
	target.SetInt(n)
	return nil
}

// explain describes an error in a command line, and points to the help that lists its flags.
func explain(model *kong.Application, args []string, err error) string {
	var verbs []string
	for _, verb := range model.Children {
		verbs = append(verbs, verb.Name)
	}
	command := model.Name
	switch {
	case len(args) == 0:
	case slices.Contains(verbs, args[0]):
		command += " " + args[0]
	case !strings.HasPrefix(args[0], "-") && spell.Nearest(args[0], verbs) != "":
		return fmt.Sprintf("there is no verb '%s'%s", args[0], spell.Hint(args[0], verbs))
	}
	return fmt.Sprintf("%v (try '%s --help')", err, command)
}
