"""How floor and wall tiles are drawn. `subjects.tile_sets` lays them out."""
