-- Text is wrapped into lines, and scores are written out.
local story="the quick brown fox jumps over the lazy dog and runs far away from the angry farmer "

function wrap(text,width)
 local lines,row,word={},"",""
 for i=1,#text do
  local c=sub(text,i,i)
  word=word..c
  if c==" " then
   if #row+#word>width then
    add(lines,row)
    row=""
   end
   row,word=row..word,""
  end
 end
 return lines
end

function work()
 local size=0
 for frame=1,100 do
  size=size+#wrap(story,20+frame%12)
  for player=1,4 do
   size=size+#("p"..player.." score "..frame*10)
  end
 end
 return size
end
