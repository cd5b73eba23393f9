% Jungle. White moves. A condition that a variant cannot meet gives no case there.

judges("game.over","den-entered",any,"A den has been entered, so no move is legal.") :- only("game.over").

allowed(K)        :- legal(m), animal(m,K).
refused(Clause,K) :- only(Clause), animal(m,K).

judges("move.own-piece","enemy",any,"The piece is the enemy's.") :-
    only("move.own-piece"), steps(m), from(m,S), owner(now,S,black), not to_water(m).
judges("capture.own-piece","own",any,"One of its own side stands where the piece would step.") :-
    only("capture.own-piece").

judges("jungle.step","diagonal",any,"No piece steps diagonally.") :- only("jungle.step"), heading(m,_,1).
judges("jungle.step","two-squares",any,"No piece goes two squares.") :- only("jungle.step"), heading(m,(0,-1),2).

judges("jungle.water","barred",K,"The {0} may not enter the water.") :- refused("jungle.water",K).
judges("jungle.water","enters",K,"The {0} enters the water.") :- allowed(K), not from_water(m), to_water(m).
judges("jungle.water","swims",K,"The {0} moves in the water.") :- allowed(K), from_water(m), to_water(m).

judges("jungle.own-den","own",K,"The {0} may not enter its own den.") :- refused("jungle.own-den",K).
plays("end.den","entered",any,"The piece enters the enemy's den.") :- legal(m), invaded(after(m),black).

judges("jungle.jump","across",K,"The {0} jumps across.") :- allowed(K), jumps(m,across).
judges("jungle.jump","lengthwise",K,"The {0} jumps lengthwise.") :- allowed(K), jumps(m,lengthwise).
judges("jungle.jump","not-across",K,"The {0} does not jump across.") :- refused("jungle.jump",K), jumps(m,across).
judges("jungle.jump","not-lengthwise",K,"The {0} does not jump lengthwise.") :- refused("jungle.jump",K), jumps(m,lengthwise).
plays("jungle.jump","captures",K,"The {0} captures as it lands.") :- allowed(K), jumps(m,_), not quiet.

in_path(Side) :- passes_over(m,W), owner(now,W,Side).
judges("jungle.jump-blocked","enemy-rat",K,"The enemy's rat blocks the {0}.") :-
    refused("jungle.jump-blocked",K), in_path(black), not in_path(white).
judges("jungle.jump-blocked","own-rat",K,"Its own side's rat blocks the {0}.") :-
    refused("jungle.jump-blocked",K), in_path(white), not in_path(black).
judges("jungle.jump-blocked","rat-beside",K,"The rat is beside the path of the {0}, not in it.") :-
    allowed(K), jumps(m,_), passes_over(m,W), axis(D,_), ray(W,D,1,U), water(U), occupied(now,U).
judges("jungle.jump-blocked","over-own-rat",K,"Only the enemy's rat blocks the {0}.") :- allowed(K), in_path(white).
judges("jungle.jump-blocked","over-enemy-rat",K,"No rat blocks the {0}.") :- allowed(K), in_path(black).

plain       :- not from_water(m), not to_water(m), not on_trap(_,_).
on_trap(target,Side)   :- to(m,S), trap(Side,S).
on_trap(attacker,Side) :- from(m,S), trap(Side,S).
next(K,T)   :- rank(K,N), rank(T,N+1).

judges("jungle.rank","equal",K,"The {0} captures its equal.") :- allowed(K), captures(m,K), plain.
judges("jungle.rank","lower",(K,T),"The {0} captures the {1}, one rank below it.") :- allowed(K), captures(m,T), next(T,K), plain.
judges("jungle.rank","higher",(K,T),"The {0} may not capture the {1}, one rank above it.") :-
    refused("jungle.rank",K), captures(m,T), next(K,T), plain.
judges("jungle.rank","also-takes",(K,T),"The {0} captures the {1}.") :- allowed(K), captures(m,T), also_takes(K,T), plain.

judges("jungle.elephant-rat","takes",("E","R"),"The {0} captures the {1}.") :- allowed("E"), captures(m,"R"), plain.
judges("jungle.elephant-rat","never-takes",(K,T),"The {0} may not capture the {1}.") :-
    refused("jungle.elephant-rat",K), captures(m,T), plain.

judges("jungle.bank","from-water",(K,T),"The {0} in the water may not capture the {1} on land.") :-
    refused("jungle.bank",K), captures(m,T), from_water(m).
judges("jungle.bank","from-land",(K,T),"The {0} on land may not capture the {1} in the water.") :-
    refused("jungle.bank",K), captures(m,T), to_water(m).
judges("jungle.bank","in-water",(K,T),"The {0} captures the {1}, both in the water.") :-
    allowed(K), captures(m,T), from_water(m), to_water(m).
judges("jungle.bank","takes-ashore",(K,T),"The {0} in the water captures the {1} on land.") :-
    allowed(K), captures(m,T), from_water(m), not to_water(m).
judges("jungle.bank","takes-afloat",(K,T),"The {0} on land captures the {1} in the water.") :-
    allowed(K), captures(m,T), not from_water(m), to_water(m).

upset(T) :- attacks(m,K,T), outranks(T,K), not also_takes(K,T).
judges("jungle.trap","enemy-trap",T,"The {0} is on an enemy's trap, so a lower piece captures it.") :-
    legal(m), upset(T), on_trap(target,white).
judges("jungle.trap","own-trap-weakens",T,"The {0} is on its own side's trap, so a lower piece captures it.") :-
    legal(m), upset(T), on_trap(target,black).
judges("jungle.trap","own-trap-is-safe",T,"The {0} keeps its rank on its own side's trap.") :-
    forbids("jungle.trap",m), #count { Clause : forbids(Clause,m) } = 2, upset(T).

judges("jungle.trapped-attacker","lowest",K,"The trapped {0} captures nothing.") :-
    refused("jungle.trapped-attacker",K), on_trap(attacker,black).
judges("jungle.trapped-attacker","own-rank",K,"The trapped {0} captures at its own rank.") :-
    allowed(K), captures(m,K), attacker_trapped(m).
judges("jungle.trapped-attacker","leaves",any,"A trapped piece may step to an empty square.") :-
    legal(m), quiet, on_trap(attacker,black), not invaded(after(m),black).

judges("jungle.trapped-rat","taken",(K,T),"The {0} captures the {1} only because it is trapped.") :-
    allowed(K), captures(m,T), never_takes(K,T).
judges("jungle.trapped-rat","immune",(K,T),"The {0} may not capture even a trapped {1}.") :-
    refused("jungle.trapped-rat",K), captures(m,T).

plays("end.stalemate","no-pieces",any,"Black's last piece is captured, so Black has no move.") :-
    legal(m), not owner(after(m),_,black), not invaded(after(m),black).

boxed_in(S) :- at(after(m),S,black,K), land(S),
    bars(T,K) : axis(D,_), ray(S,D,1,T), land(T); not swims(K), not jumps_across(K).
bars(T,K)   :- kind(K), at(after(m),T,white,Other), outranks(Other,K), not weakens(T,white).
answers("boxed-in",(0,0)).
plays("end.stalemate","boxed-in",any,"Black's one piece can go nowhere.") :-
    legal(m), boxed_in(_), not stands(black,2), not invaded(after(m),_).
