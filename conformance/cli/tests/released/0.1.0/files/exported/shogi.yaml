format: 1
id: "shogi"
extends: null
name:
  en: "Shogi"
  ja: "将棋"
  reading: "しょうぎ"
  zh: "日本將棋"
  symbol: ""
about: "Standard shogi, with drops, fourfold repetition and the 27-point declaration."
source: "The standard game. Its drop rules are as stated in Crossing-Void, 「神奇的打入—打入規則」, Shogi-notes."
family: "shogi"
board:
  files: 9
  ranks: 9
start: "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
pieces:
  "B":
    name:
      en: "bishop"
      ja: "角行"
      reading: "かくぎょう"
      zh: "角行"
      symbol: "角"
    moves: ["FL*", "FR*", "BL*", "BR*"]
    promoted:
      name:
        en: "horse"
        ja: "龍馬"
        reading: "りゅうま"
        zh: "龍馬"
        symbol: "馬"
      moves: ["FL*", "FR*", "BL*", "BR*", "F", "B", "L", "R"]
    royal: false
    one-per-file: false
    no-drop-mate: false
    points: 5
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "G":
    name:
      en: "gold"
      ja: "金将"
      reading: "きんしょう"
      zh: ""
      symbol: "金"
    moves: ["F", "FL", "FR", "L", "R", "B"]
    promoted: null
    royal: false
    one-per-file: false
    no-drop-mate: false
    points: 1
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "K":
    name:
      en: "king"
      ja: "玉将"
      reading: "ぎょくしょう"
      zh: "玉將"
      symbol: "玉"
    moves: ["F", "FL", "FR", "L", "R", "B", "BL", "BR"]
    promoted: null
    royal: true
    one-per-file: false
    no-drop-mate: false
    points: 0
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "L":
    name:
      en: "lance"
      ja: "香車"
      reading: "きょうしゃ"
      zh: "香車"
      symbol: "香"
    moves: ["F*"]
    promoted:
      name:
        en: "promoted lance"
        ja: "成香"
        reading: "なりきょう"
        zh: ""
        symbol: "杏"
      moves: ["F", "FL", "FR", "L", "R", "B"]
    royal: false
    one-per-file: false
    no-drop-mate: false
    points: 1
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "N":
    name:
      en: "knight"
      ja: "桂馬"
      reading: "けいま"
      zh: "桂馬"
      symbol: "桂"
    moves: ["FFL", "FFR"]
    promoted:
      name:
        en: "promoted knight"
        ja: "成桂"
        reading: "なりけい"
        zh: ""
        symbol: "圭"
      moves: ["F", "FL", "FR", "L", "R", "B"]
    royal: false
    one-per-file: false
    no-drop-mate: false
    points: 1
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "P":
    name:
      en: "pawn"
      ja: "歩兵"
      reading: "ふひょう"
      zh: "步兵"
      symbol: "歩"
    moves: ["F"]
    promoted:
      name:
        en: "tokin"
        ja: "と金"
        reading: "ときん"
        zh: ""
        symbol: "と"
      moves: ["F", "FL", "FR", "L", "R", "B"]
    royal: false
    one-per-file: true
    no-drop-mate: true
    points: 1
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "R":
    name:
      en: "rook"
      ja: "飛車"
      reading: "ひしゃ"
      zh: "飛車"
      symbol: "飛"
    moves: ["F*", "B*", "L*", "R*"]
    promoted:
      name:
        en: "dragon"
        ja: "龍王"
        reading: "りゅうおう"
        zh: ""
        symbol: "龍"
      moves: ["F*", "B*", "L*", "R*", "FL", "FR", "BL", "BR"]
    royal: false
    one-per-file: false
    no-drop-mate: false
    points: 5
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
  "S":
    name:
      en: "silver"
      ja: "銀将"
      reading: "ぎんしょう"
      zh: ""
      symbol: "銀"
    moves: ["F", "FL", "FR", "BL", "BR"]
    promoted:
      name:
        en: "promoted silver"
        ja: "成銀"
        reading: "なりぎん"
        zh: ""
        symbol: "全"
      moves: ["F", "FL", "FR", "L", "R", "B"]
    royal: false
    one-per-file: false
    no-drop-mate: false
    points: 1
    rank: 0
    swims: false
    jumps-across: false
    jumps-lengthwise: false
    also-takes: []
    never-takes: []
play:
  goal: "checkmate"
  hands: true
  promotion-zone: 3
terrain:
  water: []
  white-den: null
  black-den: null
  white-traps: []
  black-traps: []
  traps-weaken: "enemy"
  trapped-attacker: "own-rank"
  trap-beats-immunity: true
  jump-blockers: "any"
  water-to-land: "none"
  land-to-water: false
endings:
  stalemate: "loss"
  repetition: "draw"
  occurrences: 4
  perpetual-check: true
  perpetual-span: "whole"
  declaration: "27-point"
  impasse: false
  handicap-credit: false
  move-limit: 0
  moves-after-end: false
basis: {}
readings:
  perpetual-check-over-last-cycle:
    clause: "end.perpetual-check"
    says: "only the moves since the third occurrence need all give check"
    set:
      endings:
        perpetual-span: "last-cycle"
  stalemate-draws:
    clause: "end.stalemate"
    says: "a side with no move that is not in check draws"
    set:
      endings:
        stalemate: "draw"
