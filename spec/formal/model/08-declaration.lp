% Declaration and impasse. These clauses hold in the shogi family, where the variant asks for them.

%% shared: declaration
declarer(P,Side) :- counted(P), turn(P,Side), not field("endings.declaration","none").

% The declarer loses if any of the clauses fails.
claim(P,loss)  :- fails(_,P).
claim(P,Claim) :- earns(P,Claim), not fails(_,P).

%% shared: points
% What a side's pieces are worth, place by place.
on_board(P,Side,S,V)  :- counted(P), at(P,S,Side,F), face(F,K), points(K,V).
in_hand(P,Side,K,N*V) :- counted(P), hand(P,Side,K,N), points(K,V).

entered(P,Side) :- counted(P), king(P,Side,S), zone(Side,S).

%% clause: declaration.king
fails("declaration.king",P) :- declarer(P,Side), not entered(P,Side).

%% clause: declaration.no-check
fails("declaration.no-check",P) :- declarer(P,Side), in_check(P,Side).

%% clause: declaration.pieces
fails("declaration.pieces",P) :-
    declarer(P,Side), #count { S : owner(P,S,Side), zone(Side,S), not king(P,Side,S) } < 10.

%% clause: declaration.points
needs(black,win,28; white,win,27) :- field("endings.declaration","27-point").
needs(Side,win,31; Side,draw,24)  :- field("endings.declaration","professional"), side(Side).

has_points(P,Claim) :- declarer(P,Side), needs(Side,Claim,Least),
    #sum { V,S : on_board(P,Side,S,V), zone(Side,S); V,K : in_hand(P,Side,K,V); V,credit,Item : credit(P,Side,Item,V) } >= Least.

earns(P,win)  :- has_points(P,win).
earns(P,draw) :- has_points(P,draw), not has_points(P,win).

fails("declaration.points",P) :- declarer(P,_), not earns(P,_).

%% clause: declaration.deadline
fails("declaration.deadline",P) :-
    declarer(P,_), field("endings.declaration","professional"), number(P,Number), Number - 1 >= 500.

%% clause: declaration.handicap
% The removed pieces are worth the whole set, less what is on the board and in the hands.
credited(P) :- counted(P), field("endings.handicap-credit",true).

credit(P,white,set(K),N*V)      :- credited(P), set(K,N), points(K,V).
credit(P,white,board(S),-V)     :- credited(P), on_board(P,_,S,V).
credit(P,white,hand(Side,K),-V) :- credited(P), in_hand(P,Side,K,V).

%% clause: end.impasse
may_count(P) :- entered(P,_), field("endings.impasse",true).

short(P,Side) :- may_count(P), side(Side),
    #sum { V,S : on_board(P,Side,S,V); V,K : in_hand(P,Side,K,V); V,credit,Item : credit(P,Side,Item,V) } < 24.

impasse(P,Winner) :- short(P,Side), opponent(Side,Winner), not short(P,Winner).
impasse(P,draw)   :- short(P,black), short(P,white).
impasse(P,draw)   :- may_count(P), not short(P,_).
