# A big integer modulo the least 64-bit one. 0 is right.
begin
  p(2**64 % -(2**63))
rescue Exception => e
  p e.class
end
