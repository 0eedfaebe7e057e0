;;; The `symbols' component. A symbol is an object with no number, and the string of its name cannot be changed.

(define symbols-offer
  '#(ops (intern str_intern id2name sym_to_s same keep_string read_string parallel)
     numeric_ids #f))

(define (intern-and-scribble name)
  (begin0 (string->symbol name) (string-fill! name #\#)))

(define (start-symbols)
  (define symbols (atom (make-hash-table 'string=?)))
  (define strings (make-hash-table 'string=?))
  (define (at s) (atomic symbols (cut hash-table-get <> s)))
  (define (perform request)
    (match request
      (((or 'intern 'str_intern) s name)
       (done (let1 symbol (intern-and-scribble name) (atomic symbols (cut hash-table-put! <> s symbol)))))
      (((or 'id2name 'sym_to_s) s) (symbol->string (at s)))
      (('same s other) (eq? (at s) (at other)))
      (('keep_string text s) (done (hash-table-put! strings text (symbol->string (at s)))))
      (('read_string text) (hash-table-get strings text))
      (('parallel scripts) (in-parallel perform scripts))
      (_ (refuse 'unsupported))))
  perform)
