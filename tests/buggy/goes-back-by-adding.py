# I did it without recursion
data = input().split()
H = int(data[0])
W = int(data[1])
y = int(data[2])
x = int(data[3])

xSteps = [-1, 1, 2, 2, 1, -1, -2, -2]
ySteps = [-2, -2, -1, 1, 2, 2, 1, -1]

theBoard = [0] * (W * H)
theBoard[y * W + x] = 1
jumpsMade = []      # which jump I took each time
nextJump = 0
counter = 1
gaveUp = False

while counter < W * H and gaveUp == False:
    if nextJump < 8:
        tryX = x + xSteps[nextJump]
        tryY = y + ySteps[nextJump]
        onBoard = tryX >= 0 and tryX < W and tryY >= 0 and tryY < H
        if onBoard and theBoard[tryY * W + tryX] == 0:
            x = tryX
            y = tryY
            counter = counter + 1
            theBoard[y * W + x] = counter
            jumpsMade.append(nextJump)
            nextJump = 0
        else:
            nextJump = nextJump + 1
    elif len(jumpsMade) == 0:
        gaveUp = True
    else:
        # jump backwards
        theBoard[y * W + x] = 0
        counter = counter - 1
        lastJump = jumpsMade.pop()
        x = x + xSteps[lastJump]
        y = y - ySteps[lastJump]
        nextJump = lastJump + 1

if gaveUp:
    print("no tour")
else:
    for y in range(H):
        text = ""
        for x in range(W):
            text = text + str(theBoard[y * W + x]) + " "
        print(text)
