# Only nil and false are false, so "true" is right.
if :a
  puts "true"
else
  puts "false"
end
