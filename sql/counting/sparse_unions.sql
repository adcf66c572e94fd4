FROM {{ work("sparse_unions", part) }}
