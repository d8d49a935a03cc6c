// Package cart is a game's data and the files that hold it.
//
// To play a game, call [Load], [LoadFS] or [Parse], which give a [Cart].
// [Cart.Encode] writes one in any [Format]. To edit a game in place, call [Open]
// or [OpenBytes], which give a [Document]. All reading and saving goes through
// an [FS], which is the disk unless [Options] names another.
//
// # Finding your way
//
// The data model is in cart.go, meta.go and objects.go. Loading has four stages,
// and the names of the source files start with their stage:
//
//   - load reads the cart's file, and keeps its includes inside its folder.
//   - file splits a file of any format into sections of lines. A binary cart is
//     unpacked into the lines that a .p8 would have, so later stages see only text.
//   - include expands the #include lines of a section. Each line remembers where it
//     was written, for messages and for saving.
//   - build makes a Cart of the expanded sections. It parses __meta__ and
//     __objects__ with meta.go, objects_*.go and toml.go; their keys are declared
//     in internal/cartkeys. The layers files read and write __layers__.
//
// The encode files write a Cart as a single file. The document files are the
// editors' back end. A Document keeps the sections of the second stage and edits
// their lines, which is why saving changes nothing else in a file.
package cart
