// Package exeicon gives a Windows program the icon that Explorer shows for it.
package exeicon

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"errors"
	"image/png"
	"slices"
)

var le = binary.LittleEndian

// Types of resource, and the bit that makes a directory's entry lead to another directory.
const (
	iconType, groupType = 3, 14
	subdirectory        = 1 << 31
)

// Add returns a copy of a 64-bit program with one more section, whose resources
// are an icon made of the square PNGs, each at most 256 pixels wide.
func Add(program []byte, pictures [][]byte) ([]byte, error) {
	file, err := pe.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	header, is64 := file.OptionalHeader.(*pe.OptionalHeader64)
	if !is64 || len(file.Sections) == 0 || header.FileAlignment == 0 || header.SectionAlignment == 0 {
		return nil, errors.New("it is not a 64-bit program")
	}
	const signatureSize, sectionHeaderSize = 4, 40
	fileHeaderAt := int(le.Uint32(program[0x3c:])) + signatureSize
	headerAt := fileHeaderAt + binary.Size(file.FileHeader)
	newSectionAt := headerAt + int(file.SizeOfOptionalHeader) + sectionHeaderSize*len(file.Sections)
	if newSectionAt+sectionHeaderSize > min(int(header.SizeOfHeaders), len(program)) {
		return nil, errors.New("it has no room for another section")
	}
	address := align(header.SizeOfImage, header.SectionAlignment)
	content, err := resources(address, pictures)
	if err != nil {
		return nil, err
	}
	size := uint32(len(content))
	section := pe.SectionHeader32{
		Name: [8]byte{'.', 'r', 's', 'r', 'c'}, VirtualSize: size, VirtualAddress: address,
		SizeOfRawData: align(size, header.FileAlignment), PointerToRawData: align(uint32(len(program)), header.FileAlignment),
		Characteristics: pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ,
	}
	file.NumberOfSections++
	header.SizeOfImage, header.CheckSum = address+align(size, header.SectionAlignment), 0
	header.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_RESOURCE] = pe.DataDirectory{VirtualAddress: address, Size: size}

	out := make([]byte, section.PointerToRawData+section.SizeOfRawData)
	copy(out, program)
	copy(out[section.PointerToRawData:], content)
	copy(out[fileHeaderAt:], pack(file.FileHeader, header))
	copy(out[newSectionAt:], pack(section))
	return out, nil
}

// resources is the section's content: directories by type, number and language,
// then an entry for each resource, then their data.
func resources(address uint32, pictures [][]byte) ([]byte, error) {
	group := pack([3]uint16{0, 1, uint16(len(pictures))})
	for i, picture := range pictures {
		config, err := png.DecodeConfig(bytes.NewReader(picture))
		if err != nil {
			return nil, err
		}
		// A side of 256 is written as 0.
		group = append(group, pack([4]byte{byte(config.Width), byte(config.Height)}, [2]uint16{1, 32}, uint32(len(picture)), uint16(i+1))...)
	}
	items := append(slices.Clone(pictures), group)
	count := uint32(len(items))

	const english, entrySize = 1033, 16
	directorySize := func(entries uint32) uint32 { return 16 + 8*entries }
	iconsAt := directorySize(2)
	groupsAt := iconsAt + directorySize(count-1)
	languagesAt := groupsAt + directorySize(1)
	entriesAt := languagesAt + count*directorySize(1)
	dataAt := entriesAt + count*entrySize

	var numbered [][2]uint32
	var languages, entries, data []byte
	for i, item := range items {
		numbered = append(numbered, [2]uint32{uint32(i + 1), subdirectory | (languagesAt + uint32(len(languages)))})
		languages = append(languages, directory([2]uint32{english, entriesAt + uint32(len(entries))})...)
		entries = append(entries, pack([4]uint32{address + dataAt + uint32(len(data)), uint32(len(item))})...)
		data = append(append(data, item...), make([]byte, -len(item)&7)...)
	}
	return slices.Concat(
		directory([2]uint32{iconType, subdirectory | iconsAt}, [2]uint32{groupType, subdirectory | groupsAt}),
		directory(numbered[:count-1]...), directory([2]uint32{1, numbered[count-1][1]}),
		languages, entries, data), nil
}

// directory takes pairs of a number and an offset.
func directory(entries ...[2]uint32) []byte {
	return pack([14]byte{}, uint16(len(entries)), entries)
}

func pack(values ...any) (data []byte) {
	for _, value := range values {
		data, _ = binary.Append(data, le, value) // each has a fixed size
	}
	return data
}

func align(n, to uint32) uint32 { return (n + to - 1) / to * to }
