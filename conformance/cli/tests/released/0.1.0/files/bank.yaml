format: 1
id: bank
extends: jungle
terrain:
  land-to-water: true
