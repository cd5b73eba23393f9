format: 1
failures:
  - id: "pawn-mate.pin-just-made"
    clause: "drop.pawn-mate"
    variant: "shogi"
