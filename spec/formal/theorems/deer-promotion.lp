% No deer piece is ever forced to promote, or barred from a rank when it is dropped.

deer("D"; "V"; "Y"; "T").

counterexample :- moves(m,F), face(F,K), deer(K), forbids("promotion.forced",m).
counterexample :- drops(m,K), deer(K), forbids("drop.dead-piece",m).
