"""Assigning to __bases__ works out the order of every subclass again.

Prints C B A, where Gauche leaves the list as C B.
"""


class Root:
    pass


class A(Root):
    pass


class B(Root):
    pass


class C(B):
    pass


B.__bases__ = (A,)
print(*(c.__name__ for c in C.__mro__ if c not in Root.__mro__))
