# The peers, how each is run, and a verdict on each of its findings. The verdicts are model-labelled.
format: 1
peers:
  - name: python-shogi
    subject: --adapter python-shogi
    positions: 500
    note: It has no test for perpetual check, so it is not asked about one.
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: Its test for a pawn-drop mate lets a pinned piece take the pawn.
      - is: fault
        rules: [drop.empty-square]
        why: "`is_legal` refuses a drop only on the mover's own pieces. The move lists are right in this."

  - name: cshogi
    subject: --adapter cshogi
    positions: 2000
    note: Its move lists are right.
    verdicts:
      - is: fault
        rules: [drop.dead-piece, promotion.able, promotion.forced, promotion.zone]
        why: "`is_legal` is documented to check whether a move is legal, but does not test these rules."
      - is: fault
        rules: [end.repetition, end.perpetual-check]
        why: >-
          `is_draw` gives its verdict at the second occurrence, as a search wants and a referee does not. Where pieces leave
          a hand and come back within the cycle, it reports a superior position and no repetition.

  - name: rsshogi
    subject: --adapter rsshogi
    positions: 2000
    note: The Python build has no declaration rule, so it is not asked about one.
    verdicts:
      - is: fault
        rules: [end.repetition]
        why: >-
          Where pieces leave a hand and come back within the cycle, `repetition_state` reports a superior position, and
          `is_repetition` stays false at the fourth occurrence.

  - name: nshogi
    subject: --adapter nshogi
    positions: 2000
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: "`legal_moves` lists pawn-drop mates."
      - is: fault
        rules: [promotion.forced]
        why: >-
          `legal_moves` leaves out some moves that decline a promotion. That suits a search, but no documentation was found
          that says so.

  - name: pyffish
    subject: --adapter pyffish
    positions: 500
    note: Deer shogi is given to it as a variant definition, and it agrees on that game but for these findings.
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: "`legal_moves` lists a pawn-drop mate. The game is then scored as a loss for the side that played it."
      - is: fault
        rules: [end.repetition]
        why: It takes a gold and a promoted pawn for the same piece when it compares positions.

  - name: shogiops
    subject: --adapter shogiops
    positions: 2000
    note: It keeps no history, so it is not asked about repetition.
    verdicts:
      - is: design
        rules: [no-clause]
        why: "`outcome` has a case of its own that draws a game of two bare kings. No game of standard shogi reaches one."

  - name: tsshogi
    subject: --adapter tsshogi
    positions: 1000
    note: Its moves are right.
    verdicts:
      - is: fault
        rules: [declaration.points says draw]
        why: A declaration with too few points is scored as a draw under the 27-point rule, where it loses.
      - is: design
        rules: [declaration.points]
        why: As it documents, it credits White with the pieces that are missing from the set, as in a handicap game.
      - is: fault
        rules: [end.perpetual-check]
        why: It also looks at the move that led to the first occurrence, so a perpetual check can be called a draw.

  - name: haitaka
    subject: --adapter haitaka
    positions: 5000
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: It tests only the lowest drop square for mate, so it allows the mate, and can leave out a legal drop.
      - is: fault
        rules: [drop.from-hand, promotion.able]
        why: "`is_legal` does not test these rules. The move lists are right in them."

  - name: shunsai
    subject: --adapter shunsai
    positions: 5000

  - name: shogi_legality_lite
    subject: --adapter shogi_legality_lite
    positions: 5000
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: It refuses a pawn drop that leaves the opponent no move but gives no check, which is no mate.

  - name: Fairy-Stockfish
    version: "11.1"
    subject: --usi -- fairy-stockfish
    positions: 2000
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: "`go perft` lists and counts pawn-drop mates."

  - name: Sjaak II
    version: 1.4.1
    subject: --xboard -- sjaakii
    positions: 1000
    verdicts:
      - is: fault
        rules: [drop.pawn-mate]
        why: "`perft` lists and counts pawn-drop mates."

  - name: gpsusi
    version: 0.7.0
    subject: --usi -- gpsusi
    certify: --topic pawn-drop-mate --topic mate --topic declaration
    positions: 100
    note: No finding, but it has no perft, so this is the weak check by search only.

  - name: animalchess
    subject: --adapter animalchess
    positions: 2000
    note: It is held to its own dialect, in which rats capture across the bank.
    verdicts:
      - is: fault
        rules: [jungle.jump-blocked]
        why: A rat in the river blocks a jump in three directions, but not up the board.
      - is: fault
        rules: [jungle.trap]
        why: A piece in its own side's trap cannot be captured.

  - name: jungle-chess
    subject: --timeout 1 --adapter jungle-chess
    certify: --no-symmetries
    positions: 100
    verdicts:
      - is: fault
        rules: [timed-out]
        why: It loops for ever when a rat blocks a jump.
