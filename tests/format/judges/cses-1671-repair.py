"""Redirects flights that a search from city 1 does not need, until it reaches every city."""
n, m = map(int, input().split())
flights = [[int(token) for token in input().split()] for _ in range(m)]
leaving = [[] for _ in range(n + 1)]
for index, flight in enumerate(flights):
    leaving[flight[0]].append(index)

reached = {1}
needed = set()
stack = [1]
while stack:
    for index in leaving[stack.pop()]:
        city = flights[index][1]
        if city not in reached:
            reached.add(city)
            needed.add(index)
            stack.append(city)

spare = (flight for index, flight in enumerate(flights) if index not in needed)
for city in range(2, n + 1):
    if city not in reached:
        next(spare)[:2] = city - 1, city

print(n, m)
for flight in flights:
    print(*flight)
