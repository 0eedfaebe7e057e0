;;;; slots.redefine.cycle-refused, without Namecheck. Load this file into a Lisp.
;;;;
;;;; The new definition of A leaves it no precedence list, so by CLHS 4.3.5 an error is signalled. CLISP and SBCL 2.6.5
;;;; print REFUSED. SBCL 2.2.9 and ECL 21.2.1 exhaust their stacks.

(defclass a () ())
(defclass b (a) ())
(make-instance 'b)

(format t "~A~%" (handler-case (defclass a (b) ()) (error () 'refused)))
