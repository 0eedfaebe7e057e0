;;; The `modules' component. Every change is the form that a program would write, evaluated in the module.

(define modules-offer
  '#(ops (make_module define export export_all import extend mpl find_binding set identifier global_ref parallel
          export_as import_set exports)
     profiles (modern)
     reexports #t))

(define find-binding (with-module gauche.internal find-binding))
(define gloc-ref (with-module gauche.internal gloc-ref))

;; The suffix keeps a name from meeting one of Gauche's own, and stays in place under a prefix.
(define (symbol-of name) (string->symbol (string-append name ":nc")))
(define (name-of symbol) (rxmatch-before (#/:nc$/ (symbol->string symbol))))

;; Gauche cannot forget a module, so each case has names of its own.
(define cases 0)
(define (module-name-of handle) (string->symbol (string-append "case" (number->string cases) "." handle)))
(define (module-of handle) (or (find-module (module-name-of handle)) (refuse 'other)))
(define (run handle form) (eval form (module-of handle)))

;; Takes a module, or a location, which tells its module only when it is printed.
(define (handle-of object)
  (rxmatch-substring (#/^#<\w+ \|?case\d+\.([^#|>]+)/ (write-to-string object)) 1))

;; While `define' is being compiled, its location holds a mark that is no integer.
(define (describe-gloc gloc)
  (let1 value (gloc-ref gloc #f)
    (list (handle-of gloc) (if (integer? value) value 'null))))

(define (import-option option)
  (match option
    (("prefix" prefix) `(:prefix ,(string->symbol prefix)))
    (("rename" pairs) `(:rename ,(map (cut map symbol-of <>) pairs)))
    ((kind names) `(,(make-keyword kind) ,(map symbol-of names)))))

(define (refusing message kind thunk)
  (guard (condition ((and (condition-has-type? condition <error>) (message (condition-ref condition 'message)))
                     (refuse kind)))
    (thunk)))

(define (start-modules)
  (define sites (atom (make-hash-table 'string=?)))
  (define (perform request)
    (match request
      (('make_module m) (done (refusing #/already exists/ 'exists (cut make-module (module-name-of m)))))
      (('define m name value) (done (run m `(define ,(symbol-of name) ,value))))
      (('export m name) (done (run m `(export ,(symbol-of name)))))
      (('export_as m name external) (done (run m `(export (rename ,(symbol-of name) ,(symbol-of external))))))
      (('export_all m) (done (run m '(export-all))))
      (('exports m) (filter-map name-of (module-exports (module-of m))))
      (('import m other) (done (refusing #/unknown module/ 'no-module (cut run m `(import ,(module-name-of other))))))
      (('import_set m other options)
       (done (run m `(import (,(module-name-of other) ,@(append-map import-option options))))))
      (('extend m parents)
       (done (refusing #/inconsistent/ 'inconsistent (cut run m `(extend ,@(map module-name-of parents))))))
      (('mpl m) (filter-map handle-of (module-precedence-list (module-of m))))
      (('find_binding m name stay?)
       (cond ((find-binding (module-of m) (symbol-of name) stay?) => describe-gloc) (else 'null)))
      (('set m name value) (done (refusing #/not defined/ 'unbound (cut run m `(set! ,(symbol-of name) ,value)))))
      (('identifier site m name)
       (done (let1 thunk (run m `(lambda () ,(symbol-of name))) (atomic sites (cut hash-table-put! <> site thunk)))))
      (('global_ref site) (refusing #/unbound variable/ 'unbound (atomic sites (cut hash-table-get <> site))))
      (('parallel scripts) (in-parallel perform scripts))
      (_ (refuse 'unsupported))))
  (inc! cases)
  perform)
