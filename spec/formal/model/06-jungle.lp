% Jungle. These clauses hold in the Jungle family.

%% shared: steps-and-jumps
animal(M,K) :- moves(M,K), field("family","jungle").
land(S)     :- square(S), not water(S).

axis((1,0),across; (-1,0),across; (0,1),lengthwise; (0,-1),lengthwise).
steps(M) :- heading(M,D,1), axis(D,_).

% The N squares from the land square S in direction D are all water.
river(S,D,1)   :- land(S), axis(D,_), ray(S,D,1,W), water(W).
river(S,D,N+1) :- river(S,D,N), ray(S,D,N+1,W), water(W).

jump(S,T,Axis)    :- river(S,D,N), ray(S,D,N+1,T), land(T), axis(D,Axis).
jumps(M,Axis)     :- from(M,S), to(M,T), jump(S,T,Axis).
passes_over(M,W)  :- from(M,S), to(M,T), jump(S,T,_), ray(S,D,N,T), ray(S,D,1..N-1,W).

%% shared: attacks
% A piece of kind K ends its move on a target of kind T.
attacks(M,K,T) :- animal(M,K), captures(M,T).

from_water(M) :- from(M,S), water(S).
to_water(M)   :- to(M,S), water(S).

attacker_trapped(M) :- from(M,S), mover(M,Side), weakens(S,Side).
target_trapped(M)   :- to(M,S),   enemy(M,Side), weakens(S,Side).

%% clause: jungle.step
forbids("jungle.step",M) :- animal(M,_), not steps(M), not jumps(M,_).

%% clause: jungle.water
forbids("jungle.water",M) :- animal(M,K), to_water(M), not swims(K).

%% clause: jungle.own-den
forbids("jungle.own-den",M) :- animal(M,_), mover(M,Side), to(M,S), den(Side,S).

%% clause: jungle.jump
forbids("jungle.jump",M) :- animal(M,K), jumps(M,across),     not jumps_across(K).
forbids("jungle.jump",M) :- animal(M,K), jumps(M,lengthwise), not jumps_lengthwise(K).

%% clause: jungle.jump-blocked
blocks(M,Side) :- move(M,_), side(Side), field("terrain.jump-blockers","any").
blocks(M,Side) :- enemy(M,Side),         field("terrain.jump-blockers","enemy").

forbids("jungle.jump-blocked",M) :- animal(M,_), move(M,P), passes_over(M,W), owner(P,W,Side), blocks(M,Side).

%% clause: jungle.rank
outranks(T,K) :- rank(T,High), rank(K,Low), High > Low.

forbids("jungle.rank",M) :- attacks(M,K,T), not target_trapped(M), outranks(T,K), not also_takes(K,T).

%% clause: jungle.elephant-rat
forbids("jungle.elephant-rat",M) :- attacks(M,K,T), not target_trapped(M), never_takes(K,T).

%% clause: jungle.bank
takes_ashore(K,K) :- kind(K),          field("terrain.water-to-land","same-kind").
takes_ashore(K,T) :- kind(K), kind(T), field("terrain.water-to-land","any").

forbids("jungle.bank",M) :- attacks(M,K,T), from_water(M), not to_water(M), not takes_ashore(K,T).
forbids("jungle.bank",M) :- attacks(M,_,_), not from_water(M), to_water(M), field("terrain.land-to-water",false).

%% clause: jungle.trap
weakens(S,Side) :- trap(Other,S), opponent(Side,Other).
weakens(S,Side) :- trap(Side,S), field("terrain.traps-weaken","all").

forbids("jungle.trap",M) :- forbids("jungle.rank",M), to(M,S), trap(_,S).

%% clause: jungle.trapped-attacker
forbids("jungle.trapped-attacker",M) :-
    attacks(M,_,_), attacker_trapped(M), not target_trapped(M),
    field("terrain.trapped-attacker","lowest").

%% clause: jungle.trapped-rat
forbids("jungle.trapped-rat",M) :-
    attacks(M,K,T), target_trapped(M), never_takes(K,T),
    field("terrain.trap-beats-immunity",false).
