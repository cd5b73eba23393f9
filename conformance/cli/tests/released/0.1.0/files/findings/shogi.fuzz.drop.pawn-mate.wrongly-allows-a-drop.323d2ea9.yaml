format: 1
topic: "fuzz"
method: "Found by shinpan fuzz 0.1.0 with seed 1, shrunk, and answered by the reference."
cases:
  - id: "fuzz.drop.pawn-mate.wrongly-allows-a-drop.323d2ea9"
    clauses: ["drop.pawn-mate"]
    why: "pawn-mate-ignores-pins wrongly allows a drop."
    variants: ["shogi"]
    position: "+B8/9/kg6R/9/1G7/9/9/5K3/9 b P 1"
    expect:
      moves: ["1c1a", "1c1a+", "1c1b", "1c1b+", "1c1d", "1c1d+", "1c1e", "1c1e+", "1c1f", "1c1f+", "1c1g", "1c1g+", "1c1h", "1c1h+", "1c1i", "1c1i+", "1c2c", "1c2c+", "1c3c", "1c3c+", "1c4c", "1c4c+", "1c5c", "1c5c+", "1c6c", "1c6c+", "1c7c", "1c7c+", "1c8c", "1c8c+", "4h3g", "4h3h", "4h3i", "4h4g", "4h4i", "4h5g", "4h5h", "4h5i", "8e7d", "8e7e", "8e8d", "8e8f", "8e9d", "8e9e", "9a1i", "9a2h", "9a3g", "9a4f", "9a5e", "9a6d", "9a7c", "9a8a", "9a8b", "9a9b", "P*1b", "P*1d", "P*1e", "P*1f", "P*1g", "P*1h", "P*1i", "P*2b", "P*2c", "P*2d", "P*2e", "P*2f", "P*2g", "P*2h", "P*2i", "P*3b", "P*3c", "P*3d", "P*3e", "P*3f", "P*3g", "P*3h", "P*3i", "P*4b", "P*4c", "P*4d", "P*4e", "P*4f", "P*4g", "P*4i", "P*5b", "P*5c", "P*5d", "P*5e", "P*5f", "P*5g", "P*5h", "P*5i", "P*6b", "P*6c", "P*6d", "P*6e", "P*6f", "P*6g", "P*6h", "P*6i", "P*7b", "P*7c", "P*7d", "P*7e", "P*7f", "P*7g", "P*7h", "P*7i", "P*8b", "P*8d", "P*8f", "P*8g", "P*8h", "P*8i", "P*9b", "P*9e", "P*9f", "P*9g", "P*9h", "P*9i"]
      count: 120
      illegal:
        "P*9d": "drop.pawn-mate"
      position: "+B8/9/kg6R/9/1G7/9/9/5K3/9 b P 1"
      check: false
      result: "ongoing"
      declare: "loss"
