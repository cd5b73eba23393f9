format: 1
id: jungle-animalchess
extends: jungle
name: {en: Jungle as animalchess plays it}
about: Rats capture across the bank, in both directions.
terrain:
  water-to-land: any
  land-to-water: true
