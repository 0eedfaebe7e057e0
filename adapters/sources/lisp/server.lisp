;;;; Protocol 1: a reply on one line for each request.

(in-package #:namecheck)

(defun hello ()
  (let ((version (lisp-implementation-version)))
    `(:object ("protocol" . 1)
              ("name" . ,(string-downcase (lisp-implementation-type)))
              ("version" . ,(subseq version 0 (position #\Space version)))
              ("components" :object ("slots" :object ("ops" ,@(reverse (mapcar #'car *operations*)))
                                                     ;; ECL follows a cycle until its stack is full, which takes seconds.
                                                     #+(or sbcl clisp) ("refuses_cycles" . :true)
                                                     ("profiles"))))))

(defun perform (name arguments)
  (let ((operation (assoc name *operations* :test #'string=)))
    (cond (operation (apply (cdr operation) arguments))
          ((string= name "hello") (hello))
          ((and (string= name "begin") (equal arguments '("slots"))) :null)
          ((string= name "end") (end-case) :null)
          (t (refuse "unsupported")))))

(defun error-reply (kind cause)
  (let ((message (and cause (let ((*print-pretty* nil)) (ignore-errors (princ-to-string cause))))))
    `(:object ("error" . ,kind) ,@(when message `(("message" . ,message))))))

(defun reply (line)
  (handler-case (let ((request (parse-json line)))
                  `(:object ("ok" . ,(perform (first request) (rest request)))))
    (refusal (refusal) (error-reply (refusal-kind refusal) (refusal-cause refusal)))
    (error (cause) (error-reply "other" cause))))

(defun serve (input output)
  (let ((*standard-output* *error-output*)
        (*print-pretty* nil))
    (loop for line = (read-line input nil)
          while line
          ;; CLISP warns of each precedence list that reverses two classes of a superclass's, though that is legal.
          do (let ((reply (handler-bind ((warning #'muffle-warning)) (reply line))))
               ;; ECL makes a system call for each piece that is written.
               (write-string (with-output-to-string (text) (write-json reply text) (terpri text)) output)
               (finish-output output)))))
