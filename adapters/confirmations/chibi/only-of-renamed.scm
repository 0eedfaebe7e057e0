;;; Import sets nest (R7RS 5.2), so each of these should be accepted. Chibi 0.12 refuses both.
;;; Run: chibi-scheme only-of-renamed.scm

(import (scheme base) (scheme eval) (scheme write))

(define (try set)
  (write (list set (guard (condition (#t 'refused)) (environment set) 'accepted)))
  (newline))

(try '(only (rename (scheme base) (car first)) first))
(try '(only (prefix (scheme base) k:) k:car))
