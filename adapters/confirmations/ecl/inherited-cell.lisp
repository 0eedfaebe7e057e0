;;;; slots.shared.inherited-cell, without Namecheck: ecl --norc --shell inherited-cell.lisp
;;;;
;;;; D's precedence list is D C B A, and the first of those to declare X is B. So by CLHS 7.5.3 an instance of D sees
;;;; B's cell. SBCL and CLISP print B. ECL 21.2.1 prints A.

(defclass a () ((x :allocation :class)))
(defclass b (a) ((x :allocation :class)))
(defclass c (a) ())
(defclass d (c b) ())

(setf (slot-value (make-instance 'a) 'x) 'a
      (slot-value (make-instance 'b) 'x) 'b)

(format t "~A~%" (slot-value (make-instance 'd) 'x))
