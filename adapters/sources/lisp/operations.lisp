;;;; The operations of the slots component. Each is one call of CLOS; the rest turns names into objects and back.

(in-package #:namecheck)

(define-condition refusal (error)
  ((kind :initarg :kind :reader refusal-kind)
   (cause :initarg :cause :reader refusal-cause)))

(defun refuse (kind &optional cause)
  (error 'refusal :kind kind :cause cause))

(defvar *operations* '() "Each operation's name and function.")
(defvar *classes* (make-hash-table :test #'equal))
(defvar *instances* (make-hash-table :test #'equal))
(defvar *evaluated* '())
(defvar *hooks* (make-hash-table :test #'eq) "What watch and trap have asked for each instance.")

(defmacro define-operation (name parameters &body body)
  `(push (cons ,name (lambda ,parameters ,@body)) *operations*))

(defun end-case ()
  ;; A Lisp keeps every class that a built-in one has as a subclass, and gets slower as they pile up.
  (loop for class being the hash-values of *classes*
        do (dolist (superclass (c2mop:class-direct-superclasses class))
             (c2mop:remove-direct-subclass superclass class))
           (setf (find-class (class-name class)) nil))
  (clrhash *classes*)
  (clrhash *instances*)
  (clrhash *hooks*)
  (setf *evaluated* '()))

;;; Names. A package that uses no other keeps those of slots and initargs apart from every built-in.

(defvar *names* (make-package '#:namecheck-names :use '()))

(defun name-symbol (string)
  (values (intern string *names*)))

(defun named (handle table)
  (or (gethash handle table) (error "nothing was made under the handle ~A" handle)))

(defun class-named (handle) (named handle *classes*))

(defun instance-named (handle) (named handle *instances*))

(defun initarg-list (pairs)
  (loop for (name value) in pairs collect (name-symbol name) collect value))

;;; Classes

(defun log-initform (value)
  (push value *evaluated*)
  value)

(defun slot-specification (slot)
  (let ((value (field "initform" slot)))
    `(:name ,(name-symbol (field "name" slot))
      :initargs ,(mapcar #'name-symbol (field "initargs" slot))
      :allocation ,(if (eq (field "shared" slot) :true) :class :instance)
      ,@(when value
          `(:initform (log-initform ,value) :initfunction ,(lambda () (log-initform value)))))))

(defun default-specification (default)
  (destructuring-bind (name value) default
    (list (name-symbol name) `(log-initform ,value) (lambda () (log-initform value)))))

(defun finalize (class)
  (unless (c2mop:class-finalized-p class)
    (c2mop:finalize-inheritance class))
  (mapc #'finalize (c2mop:class-direct-subclasses class)))

(defun ensure-class (name metaclass superclasses slots defaults)
  "Does what defclass expands into, and finalizes the class and those below it."
  (let ((class (c2mop:ensure-class name
                                   :metaclass metaclass
                                   ;; Coming last, hash-object cannot change the order of the other superclasses.
                                   :direct-superclasses (append superclasses
                                                                (and (eq metaclass 'hash-class)
                                                                     (list (find-class 'hash-object))))
                                   :direct-slots (mapcar #'slot-specification slots)
                                   :direct-default-initargs (mapcar #'default-specification defaults))))
    (finalize class)
    class))

;; No Lisp has a condition type for either way in which a class is refused. This tells one from the other, and leaves
;; both the answer and the order of the two checks to the Lisp.
(defmethod c2mop:validate-superclass :around ((class standard-class) (superclass hash-class))
  (or (call-next-method) (refuse "metaclass")))

(defun define-class (handle storage superclasses slots defaults)
  (let ((metaclass (if (string= storage "hash") 'hash-class 'standard-class))
        (superclasses (mapcar #'class-named superclasses)))
    (handler-case (setf (gethash handle *classes*)
                        (ensure-class (make-symbol handle) metaclass superclasses slots defaults))
      ((and error (not refusal)) (cause) (refuse "inconsistent" cause)))
    :null))

(define-operation "defclass" (handle storage superclasses slots)
  (define-class handle storage superclasses slots '()))

(define-operation "defclass_with_defaults" (handle storage superclasses slots defaults)
  (define-class handle storage superclasses slots defaults))

(define-operation "redefine_class" (handle superclasses slots defaults)
  (let* ((class (class-named handle))
         (superclasses (mapcar #'class-named superclasses))
         (updates (loop for instance being the hash-values of *instances*
                        when (and (typep instance 'hash-object) (typep instance class))
                          collect (prepare-update instance))))
    (unwind-protect (handler-case (ensure-class (class-name class) (class-name (class-of class)) superclasses slots defaults)
                      ((and error (not refusal)) (cause) (refuse "inconsistent" cause)))
      (mapc #'funcall updates))
    :null))

(define-operation "precedence" (class)
  (loop for each in (c2mop:class-precedence-list (class-named class))
        unless (symbol-package (class-name each))
          collect (symbol-name (class-name each))))

;;; Initialization

(defun checking-initargs (function object pairs)
  (handler-case (apply function object (initarg-list pairs))
    (program-error (cause) (refuse "invalid-initarg" cause))))

(define-operation "allocate_instance" (handle class)
  (setf (gethash handle *instances*) (allocate-instance (class-named class)))
  :null)

(define-operation "make_instance" (handle class initargs)
  (setf (gethash handle *instances*) (checking-initargs #'make-instance (class-named class) initargs))
  :null)

(define-operation "reinitialize_instance" (instance initargs)
  (checking-initargs #'reinitialize-instance (instance-named instance) initargs)
  :null)

(define-operation "change_class" (handle class initargs)
  (let ((instance (instance-named handle))
        (class (class-named class)))
    ;; An instance whose change is refused is in no known state, so it is forgotten.
    (remhash handle *instances*)
    (checking-initargs (lambda (instance &rest initargs) (apply #'change-class instance class initargs)) instance initargs)
    (setf (gethash handle *instances*) instance)
    :null))

(define-operation "shared_initialize" (instance names initargs)
  (apply #'shared-initialize (instance-named instance)
         (or (eq names :true) (mapcar #'name-symbol names))
         (initarg-list initargs))
  :null)

(define-operation "evaluated" ()
  (sort (shiftf *evaluated* '()) #'<))

;;; Slots

(defun access (function handle name)
  "Calls FUNCTION on an instance and a slot's name. A missing slot signals an error of no particular type."
  (let ((instance (instance-named handle))
        (name (name-symbol name)))
    (handler-bind ((error (lambda (cause)
                            (cond ((typep cause 'unbound-slot) (refuse "unbound"))
                                  ((not (slot-exists-p instance name)) (refuse "missing"))))))
      (funcall function instance name))))

(define-operation "slot_value" (instance name)
  (access #'slot-value instance name))

(define-operation "set_slot_value" (instance name value)
  (access (lambda (instance name) (setf (slot-value instance name) value)) instance name)
  :null)

(define-operation "slot_boundp" (instance name)
  (if (access #'slot-boundp instance name) :true :false))

(define-operation "slot_makunbound" (instance name)
  (access #'slot-makunbound instance name)
  :null)

(defun description (instance)
  (cons :object (loop for (name value) in (contents instance)
                      collect (cons (symbol-name name) (or value :null)))))

(define-operation "describe" (handle)
  (description (instance-named handle)))

(define-operation "cells" (handle)
  ;; A slot that keeps the allocation :instance has a cell in the instance's vector.
  (let ((instance (instance-named handle)))
    (+ (count :instance (declared-slots instance) :key #'c2mop:slot-definition-allocation)
       (if (typep instance 'hash-object) (hash-table-count (instance-table instance)) 0))))
