(defpackage #:namecheck
  (:use #:common-lisp)
  (:export #:serve))
