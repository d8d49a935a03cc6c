-- Quicksort with a comparison function, and an insertion sort by depth.
function quicksort(t,before,low,high)
 if low>=high then return end
 local pivot,i,j=t[flr((low+high)/2)],low,high
 while i<=j do
  while before(t[i],pivot) do i=i+1 end
  while before(pivot,t[j]) do j=j-1 end
  if i<=j then
   t[i],t[j]=t[j],t[i]
   i,j=i+1,j-1
  end
 end
 quicksort(t,before,low,j)
 quicksort(t,before,i,high)
end

function work()
 local numbers,things,seed={},{},1
 for i=1,1500 do
  seed=(seed*21+7)%1499
  numbers[i]=seed
  if i<=250 then things[i]={z=seed} end
 end
 quicksort(numbers,function(a,b) return a<b end,1,#numbers)
 for i=2,#things do
  local j=i
  while j>1 and things[j-1].z>things[j].z do
   things[j],things[j-1]=things[j-1],things[j]
   j=j-1
  end
 end
 return numbers[700]+things[100].z
end
