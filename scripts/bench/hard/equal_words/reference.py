n, q = map(int, input().split())
words = [input() for _ in range(n)]
for _ in range(q):
    wanted = words[int(input()) - 1]
    print(sum(words[i] == words[j] == wanted for i in range(n) for j in range(i)))
