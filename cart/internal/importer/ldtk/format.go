// Package ldtk reads the projects of the LDtk level editor.
package ldtk

// A JSON key is the field's name unless a tag gives it.

type project struct {
	JSONVersion string
	Defs        struct {
		Layers   []layerDef
		Tilesets []tilesetDef
	}
	Levels []level
	Worlds []struct {
		Identifier string
		Levels     []level
	}
	DefaultGridSize int
}

type layerDef struct {
	UID                              int
	ParallaxFactorX, ParallaxFactorY float64
	AutoRuleGroups                   []struct{}
	IntGridValues                    []struct {
		Value             int
		Identifier, Color string
	}
}

type tilesetDef struct {
	UID                            int
	RelPath                        string
	TileGridSize, Spacing, Padding int
	Columns                        int `json:"__cWid"`
	EnumTags                       []struct {
		EnumValueID string
		TileIDs     []int
	}
}

type level struct {
	Identifier, IID, ExternalRelPath, BgRelPath string
	PxWid, PxHei, WorldX, WorldY                int
	BgColor                                     string `json:"__bgColor"`
	BgPos                                       *struct {
		TopLeftPx, Scale [2]float64
		CropRect         [4]float64
	} `json:"__bgPos"`
	Neighbours     []struct{ LevelIID, Dir string } `json:"__neighbours"`
	FieldInstances []field
	// LayerInstances run from front to back.
	LayerInstances []layer
}

type layer struct {
	Identifier                string   `json:"__identifier"`
	Type                      string   `json:"__type"`
	Columns                   int      `json:"__cWid"`
	GridSize                  int      `json:"__gridSize"`
	Opacity                   *float64 `json:"__opacity"`
	OffsetX                   float64  `json:"__pxTotalOffsetX"`
	OffsetY                   float64  `json:"__pxTotalOffsetY"`
	Tileset                   *int     `json:"__tilesetDefUid"`
	LayerDefUID               int
	Visible                   *bool
	IntGridCSV                []int32
	GridTiles, AutoLayerTiles []tile
	EntityInstances           []entity
}

type tile struct {
	Px, Src [2]float64
	// F mirrors the tile: bit 0 from left to right, and bit 1 from top to bottom.
	F int
	A *float64
}

type entity struct {
	Identifier     string     `json:"__identifier"`
	Pivot          [2]float64 `json:"__pivot"`
	Tags           []string   `json:"__tags"`
	IID            string
	Px             [2]float64
	Width, Height  float64
	FieldInstances []field
}

type field struct {
	Identifier string `json:"__identifier"`
	Type       string `json:"__type"`
	Value      any    `json:"__value"`
}
