% Drops. These clauses hold in the shogi family, where the variant has hands.

%% clause: drop.from-hand
holds(P,Side,K) :- hand(P,Side,K,N), N > 0.

forbids("drop.from-hand",M) :- drops(M,K), move(M,P), mover(M,Side), not holds(P,Side,K).

%% clause: drop.empty-square
drops_on_empty(M) :- drops(M,_), move(M,P), to(M,S), empty(P,S).

forbids("drop.empty-square",M) :- drops(M,_), not drops_on_empty(M).

%% clause: drop.dead-piece
forbids("drop.dead-piece",M) :- drops(M,K), mover(M,Side), to(M,S), dead(Side,K,S).

%% clause: drop.two-pawns
% The face K is the unpromoted one, so a tokin does not match.
forbids("drop.two-pawns",M) :-
    drops(M,K), one_per_file(K), to(M,(X,_)),
    move(M,P), mover(M,Side), at(P,(X,_),Side,K).

%% clause: drop.pawn-mate
needs_answer(M) :- drops(M,K), no_drop_mate(K), drops_on_empty(M), enemy(M,Side), in_check(after(M),Side).

forbids("drop.pawn-mate",M) :- needs_answer(M), not has_move(after(M)).

%% clause: drop.effect
places(M,K)              :- drops(M,K).
hand_change(M,Side,K,-1) :- drops(M,K), move(M,P), mover(M,Side), holds(P,Side,K).
