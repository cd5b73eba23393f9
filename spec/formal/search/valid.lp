% The position `now` is valid. Every sound position is, but a valid one may also hold more pieces than the set, and
% any combination of checks.

audited(now).
:- defect("position.placement",now).
:- side(Side), #count { S : king(now,Side,S) } > 1.
:- turn(now,Side), opponent(Side,Other), in_check(now,Other).
