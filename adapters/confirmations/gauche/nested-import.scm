;;; Import sets nest (R7RS 5.2), so this imports k:y and should print 2. Gauche 0.9.10 and 0.9.15-p2 refuse it.
;;; Run: gosh -r7 nested-import.scm

(define-library (a)
  (export x y)
  (import (scheme base))
  (begin (define x 1) (define y 2)))

(import (scheme base)
        (scheme write)
        (only (except (prefix (a) k:) k:x) k:y))

(display k:y)
