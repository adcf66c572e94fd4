# The R half of with_arules.py. Reads the number of items and the minimum support from stdin and
# the transactions from the working folder; writes the rules there, and its mining time to stdout.
suppressPackageStartupMessages(library(arules))
cat("ready\n")
flush(stdout())
request <- scan(file("stdin"), n = 2, quiet = TRUE)

read_integers <- function(path) readBin(path, "integer", n = file.size(path) / 4)
offsets <- read_integers("offsets")
n_items <- as.integer(request[1])
if (n_items == 0) {  # It refuses to mine without items.
  file.create(outer(c("antecedent", "consequent"), c("_codes", "_lengths"), paste0),
              "count", "support", "confidence", "lift")
  cat(0, "\n")
  quit()
}
cells <- new("ngCMatrix", i = read_integers("codes"), p = offsets,
             Dim = c(n_items, length(offsets) - 1L))
baskets <- as(cells, "transactions")

started <- Sys.time()
# By default it stops at 10 items or after 5 seconds, and returns part of the answer.
rules <- apriori(
  baskets,
  parameter = list(support = request[2], confidence = 0, minlen = 2, maxlen = max(2, n_items),
                   maxtime = 0),
  control = list(verbose = FALSE)
)
if (length(rules) > 0) rules <- rules[!is.redundant(rules)]
seconds <- as.numeric(Sys.time() - started, units = "secs")

sides <- list(antecedent = lhs(rules)@data, consequent = rhs(rules)@data)
for (side in names(sides)) {
  writeBin(sides[[side]]@i, paste0(side, "_codes"))
  writeBin(diff(sides[[side]]@p), paste0(side, "_lengths"))
}
writeBin(as.integer(quality(rules)$count), "count")
for (measure in c("support", "confidence", "lift")) {
  writeBin(as.double(quality(rules)[[measure]]), measure)
}
cat(seconds, "\n")
