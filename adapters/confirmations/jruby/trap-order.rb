# C Ruby runs the EXIT trap before END blocks.
END { print "END " }
trap("EXIT") { print "trap " }
