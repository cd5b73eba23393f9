% What every file of conditions/ builds on. Such a file derives its cases as
%   judges(Clause,Condition,Piece,Why)   the case asks whether `m` is legal
%   plays(Clause,Condition,Piece,Why)    it plays `m`, and asks about the position and the outcome
%   weighs(Clause,Condition,Piece,Why)   it asks about `now`: a declaration, an impasse or its defects
% Piece is a face or a pair of faces, which Why names as {0} and {1}, or `any` where the kind plays no part.
% It may also state these of a condition:
%   answers(Condition,(Least,Most))      how many moves the opponent has after `m`, which the model must confirm
%   script(Condition,Moves)              the moves to play, if not just `m`
%   move_number(Condition,N)             the number of the first move, if not 1

% The side at the bottom moves, since the runner also plays each case with the colours swapped.
turn(now,Side) :- bottom(Side), not field("case.either-side",true).

% Each side has its king, or in Jungle some piece.
:- side(Side), royal(_), #count { S : king(now,Side,S) } != 1.
:- side(Side), not owner(now,_,Side).

% The position is sound. Whether one move could have given its checks is asked of each answer afterwards.
audited(now).
flaw(Clause) :- defect(Clause,now), Clause != "position.check".
flaw("position.check") :- turn(now,Side), opponent(Side,Other), in_check(now,Other).
:- flaw(_), not field("case.unsound",true).

% Its size is the number of pieces on the board and in hand.
stands(Side,1..N) :- side(Side), N = 1..Most, field("case.largest",Most), #count { S : man(S,Side) } >= N.
man(S,Side)       :- at(now,S,Side,F), not royal(F).
held(Side,K,1..N) :- hand(now,Side,K,N).
larger(N) :- field("case.largest",Most), N = 1..Most,
    #count { Side,I : stands(Side,I); Side,K,I : held(Side,K,I); Side : side(Side), royal(_) } > N.

% This clause forbids the move, and no other does.
only(Clause) :- forbids(Clause,m), #count { Other : forbids(Other,m) } = 1.

slider(F)       :- line(F,_,Range), Range > 1.
short_slider(F) :- line(F,_,Range), Range > 1, Range < 16.
man(F)          :- face(F,K), not royal(K).
quiet           :- not captures(m,_).
