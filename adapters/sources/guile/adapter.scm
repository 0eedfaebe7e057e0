;;; Guile's module system as the `modules' component. Guile has imports but no parents, so `extend' and `mpl' are not
;;; offered. Needs guile-json.

(use-modules (ice-9 match) (ice-9 rdelim) (json) (srfi srfi-1))

;; The case's modules, which live under (namecheck) in Guile's own registry.
(define made '())
(define sites (make-hash-table))

(define (module-path handle) (list 'namecheck (string->symbol handle)))
(define (registered handle) (resolve-module (module-path handle) #f #:ensure #f))
(define (module-of handle) (or (registered handle) (throw 'refusal "other")))

;; The prefix keeps a name from meeting one of Guile's own.
(define (symbol-of name) (string->symbol (string-append "nc:" name)))

(define (reset!)
  (hashq-remove! (module-submodules (resolve-module '() #f)) 'namecheck)
  (set! made '())
  (hash-clear! sites))

;; A variable does not know its module, so the owner is the one whose own table holds it.
(define (describe variable symbol)
  (let ((owner (find (lambda (handle) (eq? variable (module-local-variable (module-of handle) symbol))) made)))
    (vector (or owner 'null) (if (variable-bound? variable) (variable-ref variable) 'null))))

(define (refusing key kind thunk)
  (catch key thunk (lambda _ (throw 'refusal kind))))

(define-syntax-rule (done action ...) (begin action ... 'null))

(define (perform request)
  (match request
    (#("hello" _)
     `((protocol . 1) (name . "guile") (version . ,(version))
       (components
        (modules (ops . #("make_module" "define" "export" "export_all" "import" "find_binding" "set" "identifier"
                          "global_ref"))
                 (profiles . #())))))
    ((or #("begin" "modules") #("end")) (done (reset!)))
    (#("make_module" m)
     (when (registered m) (throw 'refusal "exists"))
     (done (define-module* (module-path m)) (set! made (cons m made))))
    (#("define" m name value) (done (module-define! (module-of m) (symbol-of name) value)))
    (#("export" m name) (done (module-export! (module-of m) (list (symbol-of name)))))
    (#("export_all" m) (done (module-export-all! (module-of m))))
    (#("import" m other)
     (let ((interface (refusing 'misc-error "no-module" (lambda () (resolve-interface (module-path other))))))
       (done (module-use-interfaces! (module-of m) (list interface)))))
    (#("find_binding" m name stay?)
     (let ((variable ((if stay? module-local-variable module-variable) (module-of m) (symbol-of name))))
       (if variable (describe variable (symbol-of name)) 'null)))
    (#("set" m name value)
     (done (refusing 'unbound-variable "unbound" (lambda () (eval `(set! ,(symbol-of name) ,value) (module-of m))))))
    (#("identifier" site m name) (done (hash-set! sites site (eval `(lambda () ,(symbol-of name)) (module-of m)))))
    (#("global_ref" site) (refusing 'unbound-variable "unbound" (hash-ref sites site)))
    (_ (throw 'refusal "unsupported"))))

(define (reply request)
  (catch #t
    (lambda () `((ok . ,(perform request))))
    (match-lambda*
      (('refusal kind) `((error . ,kind)))
      (failure `((error . "other") (message . ,(object->string failure)))))))

(set-port-encoding! (current-input-port) "UTF-8")
(set-port-encoding! (current-output-port) "UTF-8")

;; Guile warns of every name that two imports export.
(current-warning-port (%make-void-port "w"))

(do ((line (read-line) (read-line))) ((eof-object? line))
  (scm->json (reply (json-string->scm line)))
  (newline)
  (force-output))
