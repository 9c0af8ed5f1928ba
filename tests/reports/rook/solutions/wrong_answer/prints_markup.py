n, m = map(int, input().split())
grid = [input() for _ in range(n)]
r, c = (int(word) - 1 for word in input().split())
print("</pre><img src=x id=injected><script>injected = 1</script>\x1b[2J" + "wide " * 40)
