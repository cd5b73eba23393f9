format: 1
failures:
  - {id: a, clause: check.pin, variant: shogi, op: moves, why: w}
