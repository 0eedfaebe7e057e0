;;;; Namecheck's adapter for the slots component of a Common Lisp. Load this file to serve standard input:
;;;;
;;;;   sbcl --script main.lisp
;;;;   ecl --norc --shell main.lisp
;;;;   clisp -norc -ansi -E UTF-8 main.lisp
;;;;
;;;; The other files are portable Common Lisp on the metaobject protocol.

(let* ((*standard-output* *error-output*)
       (*load-verbose* nil)
       (here *load-truename*)
       (closer-mop (or #+sbcl (sb-ext:posix-getenv "CLOSER_MOP")
                       #+(or ecl clisp) (ext:getenv "CLOSER_MOP")
                       "/usr/share/common-lisp/source/closer-mop")))
  ;; Only Closer to MOP's package is loaded, for the portable names. Its patches would mend the Lisp under test.
  (load (concatenate 'string closer-mop "/closer-mop-packages.lisp"))
  (dolist (name '("package" "json" "hash-class" "operations" "server"))
    ;; CLISP would interpret the files. Compiling as it loads, it defines each class twice, and warns of that.
    (handler-bind (#+clisp (warning #'muffle-warning))
      (load (make-pathname :name name :defaults here) #+clisp :compiling #+clisp t))))

(namecheck:serve *standard-input* *standard-output*)
