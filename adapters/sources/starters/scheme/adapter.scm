;;; The libraries of an R7RS Scheme as Namecheck's `modules' component. A library is declared whole, so the adapter gathers
;;; a module's declarations, and evaluates them as one `define-library' when the module is first imported or asked about.

(import (scheme base) (scheme eval) (scheme repl) (scheme write))

(include "wire.scm")

;;; What differs from one Scheme to the next

;; R7RS calls it an error to list a name that is not in an import set, but lets that go unreported. If your Scheme
;; refuses such an `only' or `rename', set checks_import_sets, and turn off whichever of the next two it lets pass.
(define hello
  '#(protocol 1 name "my-scheme"
     components #(modules #(ops (make_module define export export_as import import_set find_binding set)
                            open_modules #f
                            reexports #t
                            checks_import_sets #f checks_only #t checks_rename #t
                            limits #(calls 200)))))

;; R7RS does not say in which environment, if any, `eval' knows `define-library'.
(define (define-library! form)
  (eval form (cond-expand (chibi (environment '(meta))) (else (interaction-environment)))))

;; The wire is UTF-8, whatever the locale is.
(cond-expand
 (guile (for-each (eval 'set-port-encoding! (interaction-environment))
                  (list (current-input-port) (current-output-port))
                  '("UTF-8" "UTF-8")))
 (else #f))

;;; Modules

;; Once its library is defined, a module has accessors: for each of its own variables a name, a getter and a setter.
(define-record-type <module>
  (make-module library imports exports definitions accessors environment)
  module?
  (library library-name)
  (imports imports set-imports!)
  (exports exports set-exports!)
  (definitions definitions set-definitions!)
  (accessors accessors set-accessors!)
  (environment imported set-imported!))

(define modules '())
(define serial 0)

(define (module-of handle) (cdr (or (assoc handle modules) (refuse 'other))))

;; The suffix keeps a name from meeting one of Scheme's own, and stays in place under a prefix.
(define (symbol-of name) (string->symbol (string-append name ":nc")))

(define (adjoin item items) (if (member item items) items (append items (list item))))

;; Defines the module's library unless that was done, and returns the module.
(define (complete module)
  (define own (cadr (library-name module)))
  (define (accessor name) `(list ',name (lambda () ,name) (lambda (value) (set! ,name value))))
  (unless (accessors module)
    (define-library!
      `(define-library ,(library-name module)
         (import (only (scheme base) begin define lambda list quote set!) ,@(imports module))
         (export ,own ,@(exports module))
         (begin ,@(map (lambda (definition) `(define ,(car definition) ',(cdr definition))) (definitions module))
                (define ,own (list ,@(map accessor (map car (definitions module))))))))
    (set-imported! module (apply environment '(only (scheme base) quote) (imports module)))
    (set-accessors! module (eval own (environment (library-name module)))))
  module)

(define (import-set options set)
  (if (null? options)
      set
      (let ((kind (string->symbol (caar options))) (operand (cadr (car options))))
        (import-set (cdr options)
                    (case kind
                      ((prefix) `(prefix ,set ,(string->symbol operand)))
                      ((rename) `(rename ,set ,@(map (lambda (pair) (map symbol-of pair)) operand)))
                      (else `(,kind ,set ,@(map symbol-of operand))))))))

;;; Operations. A variable does not know its library, so what it holds is a list of its owner and its value.

(define (begin-case component) (set! modules '()) 'null)

(define (make-module! m)
  (when (assoc m modules) (refuse 'exists))
  (set! serial (+ serial 1))
  (let ((library (list 'namecheck (string->symbol (string-append "library-" (number->string serial))))))
    (set! modules (cons (cons m (make-module library '() '() '() #f #f)) modules))
    'null))

(define (define! m name value)
  (let ((module (module-of m)))
    (set-definitions! module (cons (list (symbol-of name) m value) (definitions module)))
    'null))

(define (export! m name external)
  (let ((module (module-of m))
        (export (if (string=? name external) (symbol-of name) `(rename ,(symbol-of name) ,(symbol-of external)))))
    (set-exports! module (adjoin export (exports module)))
    'null))

(define (import! m other options)
  (unless (assoc other modules) (refuse 'no-module))
  (let ((module (module-of m))
        (set (import-set options (library-name (complete (module-of other))))))
    (guard (condition (#t (refuse 'not-exported))) (environment set))
    (set-imports! module (adjoin set (imports module)))
    'null))

(define (find-binding m name own-only?)
  (let ((module (complete (module-of m))))
    (cond ((assq (symbol-of name) (accessors module)) => (lambda (accessor) ((cadr accessor))))
          (own-only? 'null)
          (else (guard (condition (#t 'null)) (eval (symbol-of name) (imported module)))))))

;; No case assigns to an imported variable.
(define (assign! m name value)
  (let ((accessor (or (assq (symbol-of name) (accessors (complete (module-of m)))) (refuse 'unbound))))
    ((list-ref accessor 2) (list m value))
    'null))

(serve (lambda (request)
         (apply (case (car request)
                  ((hello) (lambda (version) hello))
                  ((begin) begin-case)
                  ((end) (lambda () 'null))
                  ((make_module) make-module!)
                  ((define) define!)
                  ((export) (lambda (m name) (export! m name name)))
                  ((export_as) export!)
                  ((import) (lambda (m other) (import! m other '())))
                  ((import_set) import!)
                  ((find_binding) find-binding)
                  ((set) assign!)
                  (else (refuse 'unsupported)))
                (cdr request))))
