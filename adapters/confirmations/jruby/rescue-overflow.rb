# Ruby code can rescue an overflow as SystemStackError, so that is the right class.
def down
  down
end
begin
  down
rescue SystemStackError
  puts "SystemStackError"
rescue Exception => e
  p e.class
end
