take = Kahmaiset: { COUNTED($item) }.
