;;;; An initform that a local slot inherits from a shared one: ecl --norc --shell inherited-initform.lisp
;;;;
;;;; X is local in B, so each instance evaluates the initform afresh. SBCL and CLISP print (2 3). ECL 21.2.1 prints
;;;; (1 1), the value that it got when A was defined. No rule judges this.

(defvar *count* 0)

(defclass a () ((x :allocation :class :initform (incf *count*))))
(defclass b (a) ((x)))

(format t "~A~%" (loop repeat 2 collect (slot-value (make-instance 'b) 'x)))
