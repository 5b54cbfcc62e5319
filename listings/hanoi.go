package main

import "fmt"

var a, b, c = []int{3, 2, 1}, []int{}, []int{}

func hanoi(n int, source, target, spare *[]int) {
	if n == 0 {
		return
	}
	hanoi(n-1, source, spare, target)
	top := len(*source) - 1
	*target = append(*target, (*source)[top])
	*source = (*source)[:top]
	fmt.Println(a, b, c)
	hanoi(n-1, spare, target, source)
}

func main() {
	hanoi(len(a), &a, &c, &b)
}
