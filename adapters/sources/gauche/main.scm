;;; Gauche's modules, symbols and hash tables. Each component has an offer, and a procedure that starts a case and
;;; returns what performs its requests.

(use gauche.threads)
(use util.match)
(use scheme.base :only (error-object? error-object-message error-object-irritants flush-output-port write-string))

(define-syntax done (syntax-rules () ((_ action ...) (begin action ... 'null))))

(include "../scheme/wire.scm" "modules.scm" "symbols.scm" "table.scm")

;; The threads wait at a gate until all have been started.
(define (in-parallel perform scripts)
  (define gate (make-mutex))
  (define (run-script script)
    (with-locking-mutex gate values)
    (map (cut reply perform <>) script))
  (define (start script) (thread-start! (make-thread (cut run-script script))))
  (map thread-join! (with-locking-mutex gate (cut map start scripts))))

(define (outside-a-case request) (refuse 'unsupported))
(define perform outside-a-case)

(define (answer request)
  (match request
    (('hello _)
     `#(protocol 1 name gauche version ,(gauche-version)
        components #(modules ,modules-offer symbols ,symbols-offer table ,table-offer)))
    (('begin "modules") (done (set! perform (start-modules))))
    (('begin "symbols") (done (set! perform (start-symbols))))
    (('begin "table") (done (set! perform (start-table))))
    (('end) (done (set! perform outside-a-case)))
    (_ (perform request))))

;; This runs once the file is loaded. Until then its port is locked, and `eval' in another thread would wait for that.
(define (main arguments)
  (serve answer)
  0)
