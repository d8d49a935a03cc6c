package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/textfile"
)

type reader struct {
	*scene.Reader
	project
	// levelNames and entityIDs are by iid.
	levelNames, entityIDs map[string]string
	tiles                 map[tileKey]*scene.Tile
}

// Read gives a level for each of those in an .ldtk file.
func Read(files *scene.Reader, _ string, data []byte) (*scene.Scene, error) {
	r := &reader{Reader: files, levelNames: map[string]string{}, entityIDs: map[string]string{}, tiles: map[tileKey]*scene.Tile{}}
	err := scene.Unmarshal([]byte(textfile.Clean(data)), &r.project)
	if err := cmp.Or(scene.CheckVersion("LDtk", r.JSONVersion, 1), err); err != nil {
		return nil, err
	}
	if r.JSONVersion == "" {
		return nil, errors.New("it is not an LDtk project; include the .ldtk file, which finds its own levels")
	}
	if err := r.gatherLevels(); err != nil {
		return nil, err
	}
	made := &scene.Scene{}
	for _, l := range r.Levels {
		level, err := r.level(l)
		if err != nil {
			return nil, fmt.Errorf("level %q: %w", l.Identifier, err)
		}
		made.Levels = append(made.Levels, level)
	}
	return made, nil
}

// gatherLevels puts those of every world and separate file in r.Levels, and names all that a field can refer to.
func (r *reader) gatherLevels() error {
	worlds := make([]string, len(r.Levels))
	for _, world := range r.Worlds {
		r.Levels = append(r.Levels, world.Levels...)
		worlds = append(worlds, slices.Repeat([]string{world.Identifier}, len(world.Levels))...)
	}
	taken := map[string]bool{}
	for i := range r.Levels {
		l := &r.Levels[i]
		if l.LayerInstances == nil && l.ExternalRelPath != "" {
			file := scene.Resolve("", l.ExternalRelPath)
			data, err := r.Open("the level", file)
			if err != nil {
				return err
			}
			if err := cmp.Or(r.Spend(int64(len(data))), scene.Unmarshal([]byte(textfile.Clean(data)), l)); err != nil {
				return fmt.Errorf("the level %s: %w", file, err)
			}
		}
		if taken[l.Identifier] {
			l.Identifier = worlds[i] + "_" + l.Identifier
		}
		taken[l.Identifier], r.levelNames[l.IID] = true, l.Identifier
		r.nameEntities(l)
	}
	return nil
}

func (r *reader) level(l level) (scene.Level, error) {
	made := scene.Level{
		Name: l.Identifier, Size: image.Pt(l.PxWid, l.PxHei),
		Background: scene.ParseColor(l.BgColor, color.NRGBA{}), Fields: r.levelFields(l),
	}
	if err := scene.CheckSize(made.Size); err != nil {
		return made, err
	}
	if err := r.addBackground(&made, l); err != nil {
		return made, err
	}
	top := slices.IndexFunc(l.LayerInstances, func(l layer) bool { return l.Type == "Entities" })
	for i, instance := range slices.Backward(l.LayerInstances) {
		if instance.Type == "Entities" {
			r.addEntities(&made, instance)
			continue
		}
		layer, err := r.layer(instance)
		if err != nil {
			return made, fmt.Errorf("layer %q: %w", instance.Identifier, err)
		}
		layer.Front = i < top
		made.Layers = append(made.Layers, layer)
	}
	return made, nil
}

func (r *reader) addBackground(made *scene.Level, l level) error {
	if l.BgRelPath == "" || l.BgPos == nil {
		return nil
	}
	src, err := r.Image(scene.Resolve("", l.BgRelPath))
	if err != nil {
		return err
	}
	crop, scale, at := l.BgPos.CropRect, l.BgPos.Scale, l.BgPos.TopLeftPx
	src = scene.Crop(src, scene.Translate(crop[0], crop[1]).Bounds(0, 0, crop[2], crop[3]))
	img, err := r.Transform(src, scene.Scale(scale[0], scale[1]), scene.White)
	stamp := scene.Stamp{Tile: scene.Still(img), At: scene.Pixel(at[0], at[1])}
	made.Layers = append(made.Layers, scene.Layer{Name: "background", ScrollX: 1, ScrollY: 1, Stamps: slices.Values([]scene.Stamp{stamp})})
	return err
}
