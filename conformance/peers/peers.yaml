format: 1
peers:
  - {name: python-shogi, subject: --adapter python-shogi, positions: 500}
  - {name: cshogi, subject: --adapter cshogi, positions: 2000}
  - {name: rsshogi, subject: --adapter rsshogi, positions: 2000}
  - {name: nshogi, subject: --adapter nshogi, positions: 2000}
  - {name: pyffish, subject: --adapter pyffish, positions: 500}
  - {name: shogiops, subject: --adapter shogiops, positions: 2000}
  - {name: tsshogi, subject: --adapter tsshogi, positions: 1000}
  - {name: haitaka, subject: --adapter haitaka, positions: 5000}
  - {name: shunsai, subject: --adapter shunsai, positions: 5000}
  - {name: shogi_legality_lite, subject: --adapter shogi_legality_lite, positions: 5000}
  - {name: Fairy-Stockfish, version: "11.1", subject: --usi -- fairy-stockfish, positions: 2000}
  - {name: Sjaak II, version: 1.4.1, subject: --xboard -- sjaakii, positions: 1000}
  - {name: gpsusi, version: 0.7.0, subject: --usi -- gpsusi, certify: --topic pawn-drop-mate --topic mate --topic declaration, positions: 100}
  - {name: animalchess, subject: --adapter animalchess, positions: 2000}
  - {name: jungle-chess, subject: --timeout 1 --adapter jungle-chess, certify: --no-symmetries, positions: 100}
