format: 1
id: "identified"
extends: "jungle"
about: "The rules that shinpan-reference plays, as far as 7906 answers show."
terrain:
  land-to-water: true
